phWorldCreate 1

beam = phBodyCreateBox(4, 1, 2, 0) : phBodySetPos beam, 0, 1.7, 2
hero = phCharacterCreate(0.3, 1.8, 80)
phCharacterSetHeight(hero, 1)
phCharacterWalk hero, 0, 2
Simulate 0.5
For i = 1 To 6
    Simulate 0.25
    stood = phCharacterSetHeight(hero, 1.8)
    Print "At z = " + phBodyGetZ(hero) + " stood up: " + stood + ", height " + phCharacterGetHeight(hero)
Next

WaitKey
phWorldDestroy
End

Function Simulate(seconds#)
    For i = 1 To Int(60 * seconds)
        phWorldStep 1.0 / 60
    Next
End Function
