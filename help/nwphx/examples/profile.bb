phWorldCreate 1

For i = 0 To 19
    phBodySetPos phBodyCreateBox(1, 1, 1, 1), 0, i + 0.5, 0
Next
phWorldStep 1.0 / 60
profile$ = phDebugGetProfile()
While Instr(profile, Chr(10))
    Print Left(profile, Instr(profile, Chr(10)) - 1)
    profile = Mid(profile, Instr(profile, Chr(10)) + 1)
Wend

WaitKey
phWorldDestroy
End
