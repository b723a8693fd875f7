<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>pack</groupId>
    <artifactId>pack-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>pack-support</artifactId>
  <description>The plumbing that the stages and the runner share</description>

  <dependencies>
    <dependency>
      <groupId>pack</groupId>
      <artifactId>pack-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
