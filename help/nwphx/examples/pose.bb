Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

cube = CreateCube()
body = phBodyCreateBox(2, 2, 2, 1)
phBodySetPos body, 0, 6, 0
phBodySetRot body, 30, 20, 40

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    PositionEntity cube, phBodyGetX(body), phBodyGetY(body), phBodyGetZ(body)
    RotateEntity cube, phBodyGetPitch(body), phBodyGetYaw(body), phBodyGetRoll(body)
    RenderWorld
    WaitTimer timer : Flip False
Wend
phWorldDestroy
End
