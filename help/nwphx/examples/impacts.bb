phWorldCreate 1

ball = phBodyCreateSphere(0.5, 0.5, 0.5, 1)
phBodySetPos ball, 0, 5, 0 : phBodySetVel ball, 4, 0, 0
For frame = 1 To 180
    phWorldStep 1.0 / 60
    For i = 0 To phBodyGetCollNum(ball) - 1
        If phBodyGetCollNVel(ball, i) > 1
            Print "Hit at " + phBodyGetCollNVel(ball, i)
            Print " slip " + phBodyGetCollTVel(ball, i) + ", " + phBodyGetCollBVel(ball, i)
        EndIf
    Next
Next

WaitKey
phWorldDestroy
End
