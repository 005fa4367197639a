Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

Include "nwphx.bb"

ramp = CreateCube() : ScaleEntity ramp, 6, 0.2, 3
PositionEntity ramp, 0, 2, 2 : RotateEntity ramp, -30, 0, 0
phxLevelBody ramp

crate = CreateCube() : PositionEntity crate, -3, 6, 3 : EntityColor crate, 230, 160, 60
phxBoxBody crate, 10
pill = phxCapsuleMesh(0.6, 2.5) : PositionEntity pill, 0, 6, 3 : EntityColor pill, 90, 160, 240
phxCapsuleBody pill, 10
gem = CreateSphere(3) : PositionEntity gem, 3, 6, 3 : EntityColor gem, 230, 80, 120
phxHullBody gem, 10

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    If MouseHit(1)
        body = phxPickBody(camera, MouseX(), MouseY())
        If body <> 0
            If phBodyGetMass(body) > 0 Then phBodyAddImpulse body, phRayGetX(), phRayGetY(), phRayGetZ(), 0, 8, 3
        EndIf
    EndIf
    RenderWorld
    Text 10, 10, "Click a shape"
    WaitTimer timer : Flip False
Wend
phWorldDestroy
End
