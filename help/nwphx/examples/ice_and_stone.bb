phWorldCreate 1

ice = phMatCreate()
phMatSetFriction ice, 0, 0.02, 0.02
phLevelBuildBegin
For x = 0 To 4 Step 4
    If x = 4 Then phLevelSetMat ice
    phLevelAddFace x - 2, 1, -2, x - 2, 1, 50, x + 2, 1, 50
    phLevelAddFace x - 2, 1, -2, x + 2, 1, 50, x + 2, 1, -2
Next
phLevelBuildEnd()
For x = 0 To 4 Step 4
    crate = phBodyCreateBox(1, 1, 1, 10)
    phBodySetPos crate, x, 1.5, 0
    phBodySetVel crate, 0, 0, 5
    Simulate 2
    phRayCastEx(x, 5, 0, x, 0, 0, -1, crate)
    Print "On material " + phRayGetMat() + " it slid " + phBodyGetZ(crate)
Next

WaitKey
phWorldDestroy
End

Function Simulate(seconds#)
    For i = 1 To Int(60 * seconds)
        phWorldStep 1.0 / 60
    Next
End Function
