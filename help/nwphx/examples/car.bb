Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

chassis = MakeBox(0, 1.2, 0, 1.8, 0.6, 4, 800)
phBodySetMassCentre chassis, 0, -0.5, 0
v = MakeVehicle(chassis)
Local wheels[4]
For t = 1 To 4
    wheels[t] = CreateCylinder(12) : ScaleMesh wheels[t], 0.5, 0.2, 0.5 : RotateMesh wheels[t], 0, 0, 90
Next

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    steer# = 0.9 * steer + 3 * (KeyDown(205) - KeyDown(203))
    For t = 1 To 4
        If t <= 2 Then phJointVehicleSetTireSteer v, t, steer
        If t > 2 Then phJointVehicleAddTireTorque v, t, 1200 * (KeyDown(200) - KeyDown(208))
        If KeyDown(57) Then phJointVehicleSetTireBrake v, t, 1, 1500

        x# = phJointVehicleGetTireX(v, t) : y# = phJointVehicleGetTireY(v, t)
        PositionEntity wheels[t], x, y, phJointVehicleGetTireZ(v, t)
        pitch# = phJointVehicleGetTirePitch(v, t) : yaw# = phJointVehicleGetTireYaw(v, t)
        RotateEntity wheels[t], pitch, yaw, phJointVehicleGetTireRoll(v, t)
    Next
    If KeyHit(28)
        phBodySetPos chassis, 0, 1.2, 0 : phBodySetRot chassis, 0, 0, 0
        phBodySetVel chassis, 0, 0, 0 : phBodySetOmega chassis, 0, 0, 0
        phJointVehicleReset v
    EndIf
    PointEntity camera, phBodyGetEntity(chassis)
    RenderWorld
    Text 10, 10, "Arrows: drive   Space: brake   Enter: reset"
    WaitTimer timer : Flip False
Wend
phWorldDestroy
End

Function MakeBox(x#, y#, z#, sizeX#, sizeY#, sizeZ#, mass#)
    mesh = CreateCube() : ScaleEntity mesh, sizeX / 2, sizeY / 2, sizeZ / 2
    Return Place(phBodyCreateBox(sizeX, sizeY, sizeZ, mass), mesh, x, y, z)
End Function

; Tires 1 and 2 are in front, 3 and 4 behind.
Function MakeVehicle(chassis)
    vehicle = phJointVehicleCreate(0, 1, 0, chassis)
    For i = 0 To 3
        x# = 2.4 * (i Mod 2) - 1.2 : z# = 1.4 - 2.8 * (i / 2)
        phJointVehicleAddTire vehicle, x, -0.4, z, 1, 0, 0, 20, 0.4, 0.5, 40, 600, 0.3, 0
    Next
    Return vehicle
End Function

; Places a body, and gives it a mesh to be seen by.
Function Place(body, mesh, x#, y#, z#)
    EntityColor mesh, Rand(120, 255), Rand(120, 255), Rand(120, 255)
    phBodySetEntity body, mesh
    phBodySetPos body, x, y, z
    Return body
End Function
