@echo off
rem Called by the launchers: leaves the folder of a JDK 24 or later in PACK_JDK, or fails.
set "PACK_JDK="
if defined JAVA_HOME call :try "%JAVA_HOME%" 24
for %%v in (25 24) do (
  for %%f in (javac.exe) do if not "%%~$PATH:f"=="" for %%b in ("%%~$PATH:f\..\..") do call :try "%%~fb" %%v
  for %%m in ("Eclipse Adoptium" Java Microsoft Zulu) do for /d %%d in ("%ProgramFiles%\%%~m\*") do call :try "%%~d" %%v
  for /d %%d in ("%USERPROFILE%\.jdks\*") do call :try "%%~d" %%v
)
if defined PACK_JDK exit /b 0
echo pack needs JDK 24 or later, and none was found in JAVA_HOME, on PATH or in Program Files. 1>&2
echo Install Temurin 25, or set JAVA_HOME to the one you have. 1>&2
exit /b 2

:try
if defined PACK_JDK exit /b 0
if not exist "%~1\bin\javac.exe" exit /b 0
if not exist "%~1\release" exit /b 0
for /f "usebackq tokens=1,2 delims==" %%k in ("%~1\release") do if "%%k"=="JAVA_VERSION" (
  for /f "delims=.-" %%n in ("%%~l") do if %%n geq %2 set "PACK_JDK=%~1"
)
exit /b 0
