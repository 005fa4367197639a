Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

mount = MakeBox(0, 6, 0, 1, 1, 1, 0)
arm = MakeBox(0, 3.5, 0, 0.4, 3, 0.4, 1)
joint = phJointBallCreate(0, 5.2, 0, arm, mount)
phJointBallSetLimit joint, 0, -1, 0, 30, 10
phJointSetCollisionMode joint, 1
phJointSetStiffness joint, 0.05
phBodySetVel arm, 6, 0, 2

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    If KeyHit(57) Then phBodySetPos mount, Rnd(-4, 4), 6, 0
    RenderWorld
    Text 10, 10, "Space: move the mount"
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
