phWorldCreate 1

Print "nwphx " + phGetVersion()
If phBodyCreateBox(1, 1, 1, -5) = 0 Then Print phGetError()
body = phBodyCreateNull(1)
phBodyDestroy body
phBodySetPos body, 0, 1, 0
Print phGetError()
phReportError "LoadLevel", "the file is missing"
Print phGetError()

WaitKey
phWorldDestroy
End
