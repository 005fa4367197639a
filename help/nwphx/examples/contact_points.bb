phWorldCreate 1

b = phBodyCreateBox(2, 2, 2, 10) : phBodySetPos b, 0, 1, 0
Simulate 1
For i = 0 To phBodyGetCollNum(b) - 1
    Print "Body " + phBodyGetCollBody(b, i)
    Print " at " + phBodyGetCollX(b, i) + ", " + phBodyGetCollY(b, i) + ", " + phBodyGetCollZ(b, i)
    Print " normal " + phBodyGetCollNX(b, i) + ", " + phBodyGetCollNY(b, i) + ", " + phBodyGetCollNZ(b, i)
Next

WaitKey
phWorldDestroy
End

Function Simulate(seconds#)
    For i = 1 To Int(60 * seconds)
        phWorldStep 1.0 / 60
    Next
End Function
