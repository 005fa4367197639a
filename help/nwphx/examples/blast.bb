Graphics3D 800, 600, 0, 2
camera = CreateCamera() : PositionEntity camera, 0, 6, -10 : RotateEntity camera, 18, 0, 0
RotateEntity CreateLight(), 50, 30, 0
EntityColor CreatePlane(), 60, 90, 70
timer = CreateTimer(60)
phWorldCreate 1

For i = 0 To 48
    phBodySetGroup MakeBox(i Mod 7 - 3, 0.25, i / 7 - 3, 0.5, 0.5, 0.5, 1), 2, -1
Next

While Not KeyHit(1)  ; Esc
    phWorldStep 1.0 / 60
    If KeyHit(57)
        For i = 0 To phOverlapSphere(2, 0, 0, 0, 2, 0) - 1
            phBodySetVel phOverlapGetBody(i), 0, 8, 0
        Next
    EndIf
    RenderWorld
    Text 10, 10, "Space: blast"
    Text 10, 30, "In the air: " + phOverlapBox(20, 8, 20, 0, 0, 0, 0, 5, 0, 2, 0)
    Text 10, 50, "In the way of a person: " + phOverlapCapsule(0.3, 1.8, 0, 0, 0, 0, 0.9, 0, 2, 0)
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
