Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

bolt = MakeBox(0, 3, 0, 4, 0.3, 1, 1)
cork = phJointCorkCreate(0, 3, 0, 1, 0, 0, bolt, 0)
phJointCorkSetLimit cork, -2, 2, 0, 90

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    phBodyAddForce bolt, 5 * (KeyDown(205) - KeyDown(203)) - 2 * phJointCorkGetVel(cork), 0, 0
    phBodyAddTorque bolt, KeyDown(200) - KeyDown(208) - 0.5 * phJointCorkGetOmega(cork), 0, 0
    RenderWorld
    Text 10, 10, "Position: " + phJointCorkGetPos(cork)
    Text 10, 30, "Angle: " + phJointCorkGetAngle(cork)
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
