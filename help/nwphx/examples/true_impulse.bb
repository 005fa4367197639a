Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

can = MakeBox(-2, 0.5, 0, 1, 1, 1, 2)
safe = MakeBox(2, 0.5, 0, 1, 1, 1, 10)

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    If KeyHit(57)
        phBodyApplyImpulse can, 0, 20, 0, phBodyGetX(can), phBodyGetY(can), phBodyGetZ(can)
        phBodyApplyImpulse safe, 0, 20, 0, phBodyGetX(safe), phBodyGetY(safe), phBodyGetZ(safe)
        phBodyApplyAngularImpulse can, 0, 3, 0
    EndIf
    If KeyDown(28) Then phWorldMagnetize 0, 4, 0, 10, 120, 0, 0, 0 : phBodyClearForces safe
    RenderWorld
    Text 10, 10, "Space: strike both   Enter: magnet"
    WaitTimer timer : Flip False
Wend
phWorldDestroy
End

Function MakeBox(x#, y#, z#, sizeX#, sizeY#, sizeZ#, mass#)
    mesh = CreateCube() : ScaleEntity mesh, sizeX / 2, sizeY / 2, sizeZ / 2
    Return Place(phBodyCreateBox(sizeX, sizeY, sizeZ, mass), mesh, x, y, z)
End Function

; Places a body, and gives it a mesh to be seen by.
Function Place(body, mesh, x#, y#, z#)
    EntityColor mesh, Rand(120, 255), Rand(120, 255), Rand(120, 255)
    phBodySetEntity body, mesh
    phBodySetPos body, x, y, z
    Return body
End Function
