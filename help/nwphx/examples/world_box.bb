phWorldCreate 1

phWorldSetSize -20, -20, -20, 20, 20, 20
shot = phBodyCreateSphere(0.1, 0.1, 0.1, 1)
phBodySetPos shot, 0, 10, 0
phBodySetVel shot, 50, 0, 0
Simulate 2
Print "Stopped at x = " + phBodyGetX(shot)

WaitKey
phWorldDestroy
End

Function Simulate(seconds#)
    For i = 1 To Int(60 * seconds)
        phWorldStep 1.0 / 60
    Next
End Function
