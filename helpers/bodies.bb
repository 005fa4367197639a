; ---- Bodies fitted to entities -----------------------------------------------------------------------------
; Each measures the meshes of the entity and all its children as they stand, every scale included, makes a body
; at the entity's pose, binds the two and returns the body. A mass of 0 is static. Without a mesh it returns 0.
; A shape that is off the entity's origin is made as a compound, so do not call these while building your own.

;; A box along the entity's axes.
Function phxBoxBody%(entity, mass#)
	Local fit.phx_Fit = phx_Measure(entity)
	If fit = Null Then Return 0
	Return phx_FinishCentred(fit, phBodyCreateBox(fit\size[0], fit\size[1], fit\size[2], mass), mass)
End Function

;; A sphere, or an ellipsoid where the entity is longer one way than another.
Function phxSphereBody%(entity, mass#)
	Local fit.phx_Fit = phx_Measure(entity)
	If fit = Null Then Return 0
	Local rx# = fit\size[0] / 2, ry# = fit\size[1] / 2, rz# = fit\size[2] / 2
	Local r# = phx_Max(rx, phx_Max(ry, rz))
	; A ball of few facets is a little narrower across some of them, and must still roll as a ball.
	If phx_Min(rx, phx_Min(ry, rz)) > 0.97 * r Then rx = r : ry = r : rz = r
	Return phx_FinishCentred(fit, phBodyCreateSphere(rx, ry, rz, mass), mass)
End Function

;; A cylinder along the entity's Y axis.
Function phxCylinderBody%(entity, mass#)
	Local fit.phx_Fit = phx_Measure(entity)
	If fit = Null Then Return 0
	Return phx_FinishCentred(fit, phBodyCreateCyl(phx_Radius(fit), fit\size[1], mass), mass)
End Function

;; A cone along the entity's Y axis, tip up.
Function phxConeBody%(entity, mass#)
	Local fit.phx_Fit = phx_Measure(entity)
	If fit = Null Then Return 0
	Return phx_FinishCentred(fit, phBodyCreateCone(phx_Radius(fit), fit\size[1], mass), mass)
End Function

;; A capsule along the entity's Y axis.
Function phxCapsuleBody%(entity, mass#)
	Local fit.phx_Fit = phx_Measure(entity)
	If fit = Null Then Return 0
	Return phx_FinishCentred(fit, phBodyCreateCapsule(phx_Radius(fit), fit\size[1], mass), mass)
End Function

;; The convex hull of all the vertices.
Function phxHullBody%(entity, mass#)
	Local fit.phx_Fit = phx_Measure(entity)
	If fit = Null Then Return 0
	Return phx_Finish(fit, phBodyCreateHull(fit\points, fit\count, mass))
End Function

;; The shape of the triangles themselves, hollows included, if they form closed surfaces; otherwise their hull.
Function phxMeshBody%(entity, mass#)
	If entity = 0 Then Return 0
	Local fit.phx_Fit = phx_Begin(entity)
	phx_AddMeshCorners(fit, entity)
	If fit\count = 0 Then Return phx_Finish(fit, 0)
	Return phx_Finish(fit, phBodyCreateMesh(fit\points, fit\count, mass))
End Function

;; A static level of all the triangles. Each is solid from the side on which Blitz draws and picks it, so a mesh
;; that a negative scale has turned inside out needs FlipMesh first, as it does to be seen.
Function phxLevelBody%(entity)
	If entity = 0 Then Return 0
	Local fit.phx_Fit = phx_Begin(entity)
	phLevelBuildBegin()
	phx_AddMeshFaces(fit, entity)
	Return phx_Finish(fit, phLevelBuildEnd())
End Function

;; Adds all the triangles, as they stand in the world, to a level that you have begun with phLevelBuildBegin.
;; Call phLevelSetMat between entities to give each its own material.
Function phxLevelAdd(entity)
	If entity = 0 Then Return
	Local fit.phx_Fit = phx_Begin(entity)
	PositionEntity fit\frame, 0, 0, 0
	RotateEntity fit\frame, 0, 0, 0
	phx_AddMeshFaces(fit, entity)
	phx_Finish(fit, 0)
End Function

;; A static body for a Blitz terrain. One whose cells are not square becomes a level, which takes more memory.
Function phxTerrainBody%(terrain)
	If terrain = 0 Then Return 0
	If EntityClass(terrain) <> "Terrain" Then Return 0
	Local fit.phx_Fit = phx_Begin(terrain)
	Local width# = phx_Stretch(fit, 1, 0, 0), height# = phx_Stretch(fit, 0, 1, 0)
	If width > 0 And height > 0 And Abs(phx_Stretch(fit, 0, 0, 1) - width) < 0.00001 * width
		Return phx_Finish(fit, phx_HeightField(terrain, width, height))
	EndIf
	Return phx_Finish(fit, phx_TerrainLevel(fit))
End Function
