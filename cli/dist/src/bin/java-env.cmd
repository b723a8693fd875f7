@echo off
rem Called by the launchers: leaves the folder of a JDK 24 or later in PACK_JDK, or fails.
set "PACK_JDK="
if defined JAVA_HOME call :try "%JAVA_HOME%" 24
if not defined PACK_JDK call :search 25
if not defined PACK_JDK call :search 24
if defined PACK_JDK exit /b 0
echo pack needs JDK 24 or later, and none was found in JAVA_HOME, on PATH or in Program Files. 1>&2
echo Install Temurin 25, or set JAVA_HOME to the one you have. 1>&2
exit /b 2

:search
call :onPath javac.exe %1
for /d %%d in ("%ProgramFiles%\Eclipse Adoptium\*" "%ProgramFiles%\Java\*" "%ProgramFiles%\Microsoft\jdk*" "%ProgramFiles%\Zulu\*" "%USERPROFILE%\.jdks\*") do call :try "%%~d" %1
exit /b 0

:onPath
if not "%~$PATH:1"=="" call :above "%~$PATH:1" %2
exit /b 0

:above
call :try "%~dp1.." %2
exit /b 0

:try
if defined PACK_JDK exit /b 0
if not exist "%~1\bin\javac.exe" exit /b 0
if not exist "%~1\release" exit /b 0
set "PACK_FOUND=0"
call :version "%~f1" 2>nul
for /f "delims=.-" %%n in ("%PACK_FOUND%") do if %%n geq %2 set "PACK_JDK=%~f1"
set "PACK_FOUND="
exit /b 0

:version
for /f "usebackq tokens=1,2 delims==" %%k in ("%~1\release") do if "%%k"=="JAVA_VERSION" set "PACK_FOUND=%%~l"
exit /b 0
