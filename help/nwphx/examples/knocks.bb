phWorldCreate 1

ball = phBodyCreateSphere(0.5, 0.5, 0.5, 2) : phBodySetPos ball, 0, 5, 0
Simulate 3
Repeat
    kind = phEventNext()
    If kind = 1
        Print "Impulse " + phEventGetImpulse() + " at a speed of " + phEventGetSpeed() + " on material " + phEventGetMat()
        Print "  along " + phEventGetNX() + ", " + phEventGetNY() + ", " + phEventGetNZ()
    EndIf
Until kind = 0

WaitKey
phWorldDestroy
End

Function Simulate(seconds#)
    For i = 1 To Int(60 * seconds)
        phWorldStep 1.0 / 60
    Next
End Function
