@echo off
rem Starts pack from its distribution folder.
setlocal DisableDelayedExpansion
call "%~dp0java-env.cmd"
if errorlevel 1 exit /b 2
for %%h in ("%~dp0..") do set "PACK_HOME=%%~fh"
rem The three variables are read before this line runs, so tasks do not inherit them.
set "PACK_JDK=" & set "PACK_HOME=" & set "PACK_CHECKOUT=" & "%PACK_JDK%\bin\java.exe" "@%PACK_HOME%\bin\jvm.options" %PACK_JAVA_OPTS% "-Dpack.home=%PACK_HOME%" "-Dpack.checkout=%PACK_CHECKOUT%" -cp "%PACK_HOME%\lib\*" pack.app.Main %*
exit /b %errorlevel%
