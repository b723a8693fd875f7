<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>pack</groupId>
    <artifactId>pack-errorprone</artifactId>
    <version>0.1.0</version>
    <relativePath>../errorprone/pom.xml</relativePath>
  </parent>
  <artifactId>pack-modules-check</artifactId>
  <packaging>pom</packaging>
  <description>Error Prone and NullAway on the modules' own sources; run by ./check</description>

  <properties>
    <!-- Only the ABC modules depend on JSpecify. -->
    <errorprone.marking>OFF</errorprone.marking>
  </properties>

  <build>
    <sourceDirectory>target/sources</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <includes combine.self="override"/>
          <compilerArgs combine.children="append">
            <arg>--class-path=${modules.classpath}</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
