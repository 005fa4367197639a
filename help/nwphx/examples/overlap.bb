Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

phMatSetDefSoftness 0.02
hard = phMatCreate()
phMatSetSoftness hard, 0, 1
MakeBox -2, 0, 0, 2, 2, 2, 1
phBodySetMat MakeBox(2, 0, 0, 2, 2, 2, 1), hard

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    RenderWorld
    Text 10, 10, "Left: softness 0.02   Right: 1"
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
