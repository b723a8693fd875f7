<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>pack</groupId>
    <artifactId>pack-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>pack-app</artifactId>
  <description>The command line and the runner</description>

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
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jdk8</artifactId>
    </dependency>
    <dependency>
      <groupId>pack</groupId>
      <artifactId>pack-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>pack</groupId>
      <artifactId>pack-stage-exec</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
