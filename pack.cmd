@echo off
rem Runs pack from a checkout, building it first if its sources changed.
setlocal DisableDelayedExpansion
for %%r in ("%~dp0.") do set "PACK_CHECKOUT=%%~fr"
call "%~dp0cli\dist\src\bin\java-env.cmd"
if errorlevel 1 exit /b 2
"%PACK_JDK%\bin\java.exe" -XX:TieredStopAtLevel=1 "%~dp0config\windows\Build.java" "%PACK_CHECKOUT%"
if errorlevel 1 exit /b 2
set /p PACK_BUILD=<"%~dp0.build\current"
"%~dp0.build\%PACK_BUILD%\bin\pack.cmd" %*
