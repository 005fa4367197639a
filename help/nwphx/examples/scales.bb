phWorldCreate 1

crate = phBodyCreateBox(2, 2, 2, 10) : phBodySetPos crate, 0, 1, 0
Simulate 1
For i = 0 To phBodyGetCollNum(crate) - 1
    fx# = fx + phBodyGetCollFX(crate, i)
    fy# = fy + phBodyGetCollFY(crate, i)
    fz# = fz + phBodyGetCollFZ(crate, i)
Next
Print "Total force: " + fx + ", " + fy + ", " + fz

WaitKey
phWorldDestroy
End

Function Simulate(seconds#)
    For i = 1 To Int(60 * seconds)
        phWorldStep 1.0 / 60
    Next
End Function
