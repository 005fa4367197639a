Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

table = MakeBox(0, 0.3, 0, 3, 0.4, 3, 20)
slider = phJointSliderCreate(0, 0.3, 0, 0, 1, 0, table, 0)
phJointSliderSetLimit slider, 0, 4
phJointSliderSetServo slider, 3, 2, 1000
MakeBox 0, 1, 0, 1, 1, 1, 10

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    If KeyHit(28) Then phJointSliderSetServo slider, 3, 2, 1000
    If KeyHit(57) Then phJointSliderSetMotor slider, -0.5, 1000
    RenderWorld
    Text 10, 10, "Enter: up   Space: down"
    Text 10, 30, "Force: " + phJointSliderGetMotorForce(slider)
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
