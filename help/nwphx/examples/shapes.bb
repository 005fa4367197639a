Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

Place phBodyCreateBox(2, 2, 2, 1), CreateCube(), -6, 3, 0
Place phBodyCreateSphere(1, 1, 1, 1), CreateSphere(16), -3, 4, 0
Place phBodyCreateCyl(1, 2, 1), CreateCylinder(24), 0, 5, 0
Place phBodyCreateCone(1, 2, 1), CreateCone(24), 3, 6, 0
pill = CreateSphere(16) : ScaleEntity pill, 0.5, 1, 0.5
phBodySetRot Place(phBodyCreateCapsule(0.5, 2, 1), pill, 6, 7, 0), 0, 0, 30

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    RenderWorld
    Text 10, 10, "Box, sphere, cylinder, cone and capsule"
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
