; build.py defines VERSION, PROGRAM (the folder to install), REMOVAL and OUT.
; The data lies in $LOCALAPPDATA\Skatwerk. Nothing here touches it.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
; LZMA would take minutes to pack, and CI tries the very file that is released.
SetCompressor zlib

!include MUI2.nsh
!include LogicLib.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Skatwerk"
!define UNINSTALLER "$INSTDIR\uninstall-skatwerk.exe"
!define ICON "$INSTDIR\skatwerk.ico"
; -I keeps out the packages and variables of any other Python.
!define START "-I -m skatwerk.desktop"

Name Skatwerk
ShowInstDetails nevershow
ShowUninstDetails nevershow
OutFile "${OUT}"
BrandingText "Skatwerk ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Skatwerk"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${PROGRAM}/skatwerk.ico"
!define MUI_UNICON "${PROGRAM}/skatwerk.ico"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "$(StartNow)"
!define MUI_FINISHPAGE_RUN_FUNCTION Start
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses. The first is for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString Welcome ${LANG_ENGLISH} "Skatwerk keeps the scores of your club evenings and tournaments.$\n$\nInstalling needs neither the internet nor an administrator.$\n$\nIf you have Skatwerk already, all your members and results are kept."
LangString Welcome ${LANG_GERMAN} "Skatwerk wertet Ihre Spielabende und Turniere aus.$\n$\nDie Installation braucht weder Internet noch einen Administrator.$\n$\nHaben Sie Skatwerk schon, bleiben alle Mitglieder und Ergebnisse erhalten."
LangString Finished ${LANG_ENGLISH} "From now on, start Skatwerk with a double click on its icon on the desktop.$\n$\nIf the firewall asks about Python, allow it. Otherwise phones cannot connect."
LangString Finished ${LANG_GERMAN} "Starten Sie Skatwerk künftig mit einem Doppelklick auf das Symbol auf dem Desktop.$\n$\nFragt die Firewall nach Python, lassen Sie es zu. Sonst können sich Handys nicht verbinden."
LangString StartNow ${LANG_ENGLISH} "Start Skatwerk now"
LangString StartNow ${LANG_GERMAN} "Skatwerk jetzt starten"
LangString DataStays ${LANG_ENGLISH} "This removes the program. Your members and results stay on this computer."
LangString DataStays ${LANG_GERMAN} "Das Programm wird entfernt. Ihre Mitglieder und Ergebnisse bleiben auf diesem Computer."
LangString StillRunning ${LANG_ENGLISH} "Skatwerk is still running. Click Quit in its small window, then Retry here."
LangString StillRunning ${LANG_GERMAN} "Skatwerk läuft noch. Klicken Sie in seinem kleinen Fenster auf „Beenden“ und dann hier auf „Wiederholen“."

; Windows lets nobody write to a program that is running.
!macro WaitUntilFree FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilFree "$INSTDIR\pythonw.exe"
  !insertmacro WaitUntilFree "$INSTDIR\python.exe"
  !include "${REMOVAL}"
!macroend

Section
  SetDetailsPrint none
  ; A module or migration left over from the older version would still be loaded.
  ${If} ${FileExists} "${UNINSTALLER}"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  WriteUninstaller "${UNINSTALLER}"
  File /r "${PROGRAM}/*"

  CreateShortcut "$SMPROGRAMS\Skatwerk.lnk" "$INSTDIR\pythonw.exe" "${START}" "${ICON}"
  CreateShortcut "$DESKTOP\Skatwerk.lnk" "$INSTDIR\pythonw.exe" "${START}" "${ICON}"

  WriteRegStr HKCU "${ENTRY}" DisplayName Skatwerk
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${ICON}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Function Start
  Exec '"$INSTDIR\pythonw.exe" ${START}'
FunctionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Skatwerk.lnk"
  Delete "$DESKTOP\Skatwerk.lnk"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
