phWorldCreate 1

ramp = phBodyCreateBox(4, 0.2, 8, 0) : phBodySetPos ramp, 0, 0.8, 5 : phBodySetRot ramp, -20, 0, 0
phBodySetMat ramp, phMatCreate()
hero = phCharacterCreate(0.3, 1.8, 80)
phCharacterWalk hero, 0, 3
For i = 1 To 4
    Simulate 0.5
    Print "On body " + phCharacterGetGround(hero) + " of material " + phCharacterGetGroundMat(hero)
    Print "  " + phCharacterGetGroundNX(hero) + ", " + phCharacterGetGroundNY(hero) + ", " + phCharacterGetGroundNZ(hero)
Next

WaitKey
phWorldDestroy
End

Function Simulate(seconds#)
    For i = 1 To Int(60 * seconds)
        phWorldStep 1.0 / 60
    Next
End Function
