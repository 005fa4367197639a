; Concave meshes: a bowl holds balls as it falls, and a chain hangs together by the shape of its rings alone.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Concave meshes", "Space: toss the bowl and swing the chain")
AddFloor()
LookAt(0, 3.2, 0, 13, 22, 10)

phWorldCreate(1)

Dim outline#(11, 1)  ; the distance from the axis and the height of each point of a cross-section

For i = 0 To 5
	Read outline(i, 0), outline(i, 1)
Next
Data 0, 0,  1.1, 0,  1.9, 1.5,  1.65, 1.5,  0.95, 0.25,  0, 0.25
bowl = phxMeshBody(Prop(Turned(6), -3, 2, 0, 200), 20)
For i = 0 To 8
	phxSphereBody(Prop(Sized(CreateSphere(12), 0.6, 0.6, 0.6), -3 + 0.6 * Cos(100 * i), 3 + 0.3 * i, 0.6 * Sin(100 * i), 40 * i), 1)
Next

For i = 0 To 7
	outline(i, 0) = 0.62 + 0.15 * Cos(45 * i) : outline(i, 1) = 0.15 * Sin(45 * i)
Next
For i = 0 To 5
	mesh = Prop(Turned(8), 3, 6.5 - 0.9 * i, 0, 20 + 12 * i)
	; A mesh is cut into pieces only once: the other rings are copies.
	If i = 0 Then top = phxMeshBody(mesh, 2) : ring = top Else ring = phBodyCopy(top, 1)
	phBodyTeleport(ring, 3, 6.5 - 0.9 * i, 0, 90, 90 * i + 30, 0)
	phBodySetEntity(ring, mesh)
Next
phBodySetMass(top, 0)

While Not KeyHit(keyEscape)
	If KeyHit(keySpace)
		phBodyApplyImpulse(bowl, 0, 150, 0, phBodyGetX(bowl) + 0.05, phBodyGetY(bowl), phBodyGetZ(bowl))
		phBodyApplyImpulse(ring, 12, 0, 0, phBodyGetX(ring), phBodyGetY(ring), phBodyGetZ(ring))
	EndIf
	phWorldUpdate(Elapsed())
	ShowFrame()
Wend
End

; The closed mesh that the outline's first points give when they are turned about the Y axis.
Function Turned(points)
	mesh = CreateMesh() : surface = CreateSurface(mesh)
	For side = 0 To 15
		For i = 0 To points - 1
			AddVertex(surface, outline(i, 0) * Cos(22.5 * side), outline(i, 1), outline(i, 0) * Sin(22.5 * side))
		Next
	Next
	For side = 0 To 15
		here = side * points : there = ((side + 1) Mod 16) * points
		For i = 0 To points - 1
			j = (i + 1) Mod points
			If outline(j, 0) > 0 Then AddTriangle surface, here + i, here + j, there + j
			If outline(i, 0) > 0 Then AddTriangle surface, here + i, there + j, there + i
		Next
	Next
	UpdateNormals mesh
	Return mesh
End Function
