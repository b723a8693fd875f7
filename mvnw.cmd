@echo off
rem Runs the project's version of Maven on a JDK that can build pack. The installed mvn fetches it, once.
setlocal DisableDelayedExpansion
set "PACK_MAVEN=3.9.16"
set "PACK_SHA256=5af3b743dd8b876b5c45da33b676251e5f1687712644abb4ee519ca56e1d89ce"
call "%~dp0cli\dist\src\bin\java-env.cmd"
if errorlevel 1 exit /b 2
set "JAVA_HOME=%PACK_JDK%"
set "PACK_STORE=%USERPROFILE%\.m2\wrapper"
if defined MAVEN_USER_HOME set "PACK_STORE=%MAVEN_USER_HOME%\wrapper"
if exist "%PACK_STORE%\apache-maven-%PACK_MAVEN%\bin\mvn.cmd" goto run
"%JAVA_HOME%\bin\java.exe" "%~dp0config\windows\FetchMaven.java" "%PACK_STORE%" %PACK_MAVEN% %PACK_SHA256%
if errorlevel 1 exit /b 2
:run
cd /d "%~dp0"
"%PACK_STORE%\apache-maven-%PACK_MAVEN%\bin\mvn.cmd" %*
