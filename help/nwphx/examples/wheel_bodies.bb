Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

chassis = MakeBox(0, 1, 0, 1.6, 0.5, 3.6, 400)
Local struts[3]
For i = 0 To 3
    x# = 2.6 * (i Mod 2) - 1.3 : z# = 1.4 - 2.8 * (i / 2)
    wheel = MakeBall(x, 0.5, z, 0.5, 20)
    struts[i] = phJointSuspCreate(x, 0.5, z, 0, 1, 0, 1, 0, 0, 20, 1.5, wheel, chassis)
    phJointSuspSetLimit struts[i], -0.2, 0.3
Next

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    steer# = 0.9 * steer + 3 * (KeyDown(205) - KeyDown(203))
    For i = 0 To 3
        If i < 2 Then phJointSuspSetSteer struts[i], steer
        phJointSuspAddTorque struts[i], 150 * (KeyDown(200) - KeyDown(208))
        phJointSuspSetFriction struts[i], -500 * KeyDown(57), 500 * KeyDown(57)
    Next
    PointEntity camera, phBodyGetEntity(chassis)
    RenderWorld
    Text 10, 10, "Travel: " + phJointSuspGetPos(struts[0])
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
