; Shapes: nwphx.bb fits a body of each kind to a mesh in one call.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Shapes: box, sphere, ellipsoid, cylinder, cone, capsule, hull", "Space: drop another row")
AddFloor()
LookAt(0, 1, 0, 14, 22, 12)

phWorldCreate(1)
DropRow(-2) : DropRow(1) : DropRow(4)

While Not KeyHit(keyEscape)
	If KeyHit(keySpace) Then DropRow(Rnd(-2, 4))
	phWorldStep(1.0 / 60)
	ShowFrame()
Wend
End

Function DropRow(z#)
	phxBoxBody(Tilted(Sized(CreateCube(), 1.2, 0.8, 1), 1, z), 1)
	phxSphereBody(Tilted(Sized(CreateSphere(16), 1.2, 1.2, 1.2), 2, z), 1)
	phxSphereBody(Tilted(Sized(CreateSphere(16), 1.6, 0.8, 1.1), 3, z), 1)
	phxCylinderBody(Tilted(Sized(CreateCylinder(24), 1.2, 1, 1.2), 4, z), 1)
	phxConeBody(Tilted(Sized(CreateCone(24), 1.3, 1.5, 1.3), 5, z), 1)
	phxCapsuleBody(Tilted(phxCapsuleMesh(0.4, 1.7, 12), 6, z), 1)

	Local gem = Sized(CreateSphere(3), 1.5, 1.6, 1.5)
	EntityFX gem, 4  ; flat shading
	phxHullBody(Tilted(gem, 7, z), 1)
End Function

Function Tilted(mesh, column, z#)
	RotateEntity mesh, Rnd(-25, 25), Rnd(360), 0
	Return Prop(mesh, 2 * (column - 4), Rnd(4, 6), z, 51 * column)
End Function
