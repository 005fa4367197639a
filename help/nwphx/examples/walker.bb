Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

For i = 1 To 5
    MakeBox -1 - 0.6 * i, 0.15 * i, 2, 0.6, 0.3 * i, 4, 0
Next
MakeBox 3, 0.5, 0, 1, 1, 1, 20
mesh = CreateCylinder(16) : FitMesh mesh, -0.4, 0, -0.4, 0.8, 1.8, 0.8
hero = Place(phCharacterCreate(0.4, 1.8, 80), mesh, 0, 0, 0)
phCharacterSetStepHeight hero, 0.4
phCharacterSetMaxSlope hero, 45
phCharacterSetPushForce hero, 400

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    phCharacterWalk hero, 4 * (KeyDown(205) - KeyDown(203)), 4 * (KeyDown(200) - KeyDown(208))
    If KeyHit(57) Then phCharacterJump(hero, 5)
    RenderWorld
    Text 10, 10, "Arrows: walk   Space: jump"
    WaitTimer timer : Flip False
Wend
phWorldDestroy
End

; Places a body, and gives it a mesh to be seen by.
Function Place(body, mesh, x#, y#, z#)
    EntityColor mesh, Rand(120, 255), Rand(120, 255), Rand(120, 255)
    phBodySetEntity body, mesh
    phBodySetPos body, x, y, z
    Return body
End Function

Function MakeBox(x#, y#, z#, sizeX#, sizeY#, sizeZ#, mass#)
    mesh = CreateCube() : ScaleEntity mesh, sizeX / 2, sizeY / 2, sizeZ / 2
    Return Place(phBodyCreateBox(sizeX, sizeY, sizeZ, mass), mesh, x, y, z)
End Function
