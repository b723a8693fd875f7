<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>pack</groupId>
    <artifactId>pack-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>pack-stage-opencl</artifactId>
  <description>Test, and platform discovery</description>

  <dependencies>
    <dependency>
      <groupId>pack</groupId>
      <artifactId>pack-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>pack</groupId>
      <artifactId>pack-support</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>pack</groupId>
      <artifactId>pack-yaml</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
      <version>4.18</version>
    </dependency>
    <!-- For the JVM that runs users' JUnit classes, which takes them from libexec/. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
