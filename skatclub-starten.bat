@echo off
rem The logic is in skatclub\starter.py. No umlauts here: the console's code page is unknown.
setlocal
title skatclub
if not exist "%~dp0skatclub\starter.py" goto packed
set "PYTHON=py -3"
%PYTHON% -c "import sys" >nul 2>&1 && goto run
set "PYTHON=python"
%PYTHON% -c "import sys" >nul 2>&1 && goto run
echo skatclub braucht das kostenlose Programm Python. Es fehlt auf diesem Rechner.
echo Installieren Sie es von https://www.python.org/downloads/ und starten Sie dann noch einmal.
goto wait

:packed
echo Bitte entpacken Sie zuerst die ZIP-Datei: rechte Maustaste, dann "Alle extrahieren".
goto wait

:run
%PYTHON% -I "%~dp0skatclub\starter.py" %* && exit /b 0

:wait
pause
exit /b 2
