phWorldCreate 1

crate = phBodyCreateBox(2, 2, 2, 0) : phBodySetPos crate, 0, 10, 0
lines = CreateBank(28 * 100)
For i = 0 To phDebugGetLines(lines, 100, 1, 0, 10, 0, 5) - 1
    row$ = ""
    For column = 0 To 5
        row = row + RSet(PeekFloat(lines, 28 * i + 4 * column), 7)
    Next
    Print row + "   of kind " + Int(PeekFloat(lines, 28 * i + 24))
Next
FreeBank lines

WaitKey
phWorldDestroy
End
