Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

ball = MakeBall(0, 0.5, 0, 0.5, 50)
phBodySetVel ball, 0, 0, 6
For i = 0 To 9
    MakeBox 2, 1, 4 * i, 0.5, 2, 0.5, 0
Next
mount = phBodyCreateNull(0.1)
phBodySetGravityMode mount, 0
phBodySetPos mount, 0, 3, -6
phBodySetEntity mount, camera
phJointPlaneCreate mount, 0, 3, 0, 0, 1, 0
phJointSpringCreate 0, 3, -6, 0, 0.5, 0, 1, 0.5, mount, ball

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    PointEntity camera, phBodyGetEntity(ball)
    RenderWorld
    WaitTimer timer : Flip False
Wend
phWorldDestroy
End

Function MakeBox(x#, y#, z#, sizeX#, sizeY#, sizeZ#, mass#)
    mesh = CreateCube() : ScaleEntity mesh, sizeX / 2, sizeY / 2, sizeZ / 2
    Return Place(phBodyCreateBox(sizeX, sizeY, sizeZ, mass), mesh, x, y, z)
End Function

Function MakeBall(x#, y#, z#, radius#, mass#)
    mesh = CreateSphere(12) : ScaleEntity mesh, radius, radius, radius
    Return Place(phBodyCreateSphere(radius, radius, radius, mass), mesh, x, y, z)
End Function

; Places a body, and gives it a mesh to be seen by.
Function Place(body, mesh, x#, y#, z#)
    EntityColor mesh, Rand(120, 255), Rand(120, 255), Rand(120, 255)
    phBodySetEntity body, mesh
    phBodySetPos body, x, y, z
    Return body
End Function
