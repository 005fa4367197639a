Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

For i = 1 To 20
    cube = CreateCube()
    ScaleEntity cube, 0.5, 0.5, 0.5
    EntityColor cube, Rand(100, 255), Rand(100, 255), Rand(100, 255)

    body = phBodyCreateBox(1, 1, 1, 10)
    phBodySetPos body, Rnd(-1, 1), 2 * i, Rnd(-1, 1)
    phBodySetRot body, Rnd(360), Rnd(360), 0
    phBodySetEntity body, cube
Next

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    RenderWorld
    Text 10, 10, phGetError()
    WaitTimer timer : Flip False
Wend
phWorldDestroy
End
