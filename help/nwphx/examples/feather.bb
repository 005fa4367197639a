phWorldCreate 1

stone = phBodyCreateSphere(1, 1, 1, 1) : phBodySetPos stone, 0, 100, 0
feather = phBodyCreateSphere(1, 1, 1, 1) : phBodySetPos feather, 5, 100, 0
phBodySetDamping stone, 0, 0
phBodySetDamping feather, 1, 1
Simulate 3
Print "Speeds after 3 s: " + phBodyGetVelY(stone) + " and " + phBodyGetVelY(feather)

WaitKey
phWorldDestroy
End

Function Simulate(seconds#)
    For i = 1 To Int(60 * seconds)
        phWorldStep 1.0 / 60
    Next
End Function
