Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

platform = MakeBox(0, 1, 0, 4, 0.4, 3, 0)
phBodySetKinematic platform, 1
crate = MakeBox(0, 1.7, 0, 1, 1, 1, 10)

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    angle = angle + 1
    phBodySetPos platform, 3 * Sin(angle), 2.5 - 1.5 * Cos(angle), 0
    If KeyHit(57) Then phBodyTeleport crate, phBodyGetX(platform), phBodyGetY(platform) + 2, 0, 0, 45, 0
    RenderWorld
    Text 10, 10, "Kinematic: " + phBodyGetKinematic(platform)
    Text 10, 30, "Space: teleport the crate"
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
