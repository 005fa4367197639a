; nwphx.bb: what a Blitz3D game would otherwise write by hand around nwphx.dll.
;
;   Include "nwphx.bb"
;   crate = LoadMesh("crate.b3d") : PositionEntity crate, 0, 5, 0
;   body = phxBoxBody(crate, 10)
;
; Each name here starts with phx or PH_, which no command of the DLL ever will. Those with phx_ are private.
; The options round_axis, terrain_order and joint_angles must be at their defaults.

; What phEventNext returns.
Const PH_EVENT_NONE = 0, PH_EVENT_TOUCH_BEGAN = 1, PH_EVENT_TOUCH_ENDED = 2, PH_EVENT_TRIGGER_ENTERED = 3
Const PH_EVENT_TRIGGER_LEFT = 4, PH_EVENT_JOINT_BROKE = 5, PH_EVENT_LEFT_WORLD = 6

; The parts that phDebugGetLines shows, and the kinds of line that it writes.
Const PH_DEBUG_SHAPES = 1, PH_DEBUG_CONTACTS = 2, PH_DEBUG_JOINTS = 4, PH_DEBUG_ALL = 7
Const PH_LINE_STATIC = 1, PH_LINE_AWAKE = 2, PH_LINE_ASLEEP = 3, PH_LINE_TRIGGER = 4, PH_LINE_KINEMATIC = 5
Const PH_LINE_CONTACT = 6, PH_LINE_JOINT = 7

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

;; A static level of all the triangles. Each is solid from the side on which Blitz draws and picks it, so a mesh
;; that a negative scale has turned inside out needs FlipMesh first, as it does to be seen.
Function phxLevelBody%(entity)
	If entity = 0 Then Return 0
	Local fit.phx_Fit = phx_Begin(entity)
	phLevelBuildBegin()
	phx_AddMeshFaces(fit, entity)
	Return phx_Finish(fit, phLevelBuildEnd())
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

; ---- Poses -------------------------------------------------------------------------------------------------

;; Puts a body where an entity stands in the world.
Function phxPoseBody(body, entity)
	Local pitch# = EntityPitch(entity, True), yaw# = EntityYaw(entity, True), roll# = phx_Roll(entity)
	phBodySetPos(body, EntityX(entity, True), EntityY(entity, True), EntityZ(entity, True))
	phBodySetRot(body, pitch, yaw, roll)
End Function

;; Puts an entity where a body stands. Call it after each step, parents first, in a runtime whose entities
;; phBodySetEntity does not recognise.
Function phxPoseEntity(entity, body)
	PositionEntity entity, phBodyGetX(body), phBodyGetY(body), phBodyGetZ(body), True
	RotateEntity entity, phBodyGetPitch(body), phBodyGetYaw(body), phBodyGetRoll(body), True
End Function

; ---- Picking and meshes ------------------------------------------------------------------------------------

;; The body at a point of the camera's viewport, such as MouseX(), MouseY(), or 0. It looks as far as depth
;; ahead of the camera. phRayGetX and its kin describe the hit.
Function phxPickBody%(camera, x#, y#, depth# = 1000)
	Local near#[1], far#[1]
	phx_Unproject(camera, x, y, 1, near)
	phx_Unproject(camera, x, y, 2, far)
	Local dx# = far[0] - near[0], dy# = far[1] - near[1]
	TFormPoint near[0] - dx, near[1] - dy, 0, camera, 0
	Local x0# = TFormedX(), y0# = TFormedY(), z0# = TFormedZ()
	TFormVector dx * depth, dy * depth, depth, camera, 0
	phRayCast(x0, y0, z0, x0 + TFormedX(), y0 + TFormedY(), z0 + TFormedZ())
	Return phRayGetBody()
End Function

;; A mesh in the shape of phBodyCreateCapsule: along Y, and as high as height with its caps.
Function phxCapsuleMesh%(radius#, height#, segments = 8, parent = 0)
	Local mesh = CreateMesh(parent), surface = CreateSurface(mesh)
	Local rings = phx_Max(1, phx_Min(segments, 100) / 2), around = 4 * rings
	Local r# = Abs(radius), shaft# = phx_Max(0, Abs(height) / 2 - r)
	Local ring, i, v, tilt#, lift#, nx#, nz#
	For ring = 0 To 2 * rings + 1
		tilt = 90.0 * (ring - (ring > rings)) / rings
		If ring > rings Then lift = -shaft Else lift = shaft
		For i = 0 To around
			nx = Sin(tilt) * Cos(360.0 * i / around) : nz = Sin(tilt) * Sin(360.0 * i / around)
			v = AddVertex(surface, r * nx, r * Cos(tilt) + lift, r * nz, Float(i) / around, ring / (2.0 * rings + 1))
			VertexNormal surface, v, nx, Cos(tilt), nz
			If i > 0 And ring > 1 Then AddTriangle surface, v - around - 2, v - around - 1, v
			If i > 0 And ring > 0 And ring <= 2 * rings Then AddTriangle surface, v - around - 2, v, v - 1
		Next
	Next
	Return mesh
End Function

; ---- Private -----------------------------------------------------------------------------------------------

Type phx_Fit
	Field entity
	Field frame          ; a pivot with the entity's pose and no scale: the space of the body
	Field points, count  ; a bank of x, y, z in that space
	Field size#[2], centre#[2]
End Type

Function phx_Min#(a#, b#)
	If a < b Then Return a Else Return b
End Function

Function phx_Max#(a#, b#)
	If a > b Then Return a Else Return b
End Function

Function phx_Radius#(fit.phx_Fit)
	Return phx_Max(fit\size[0], fit\size[2]) / 2
End Function

; At a pitch of 90 EntityYaw and EntityRoll are noise. This is the roll that is right for whatever yaw it gives,
; found from a pivot that points along the entity's X axis.
Function phx_Roll#(entity)
	Local side = CreatePivot(entity)
	RotateEntity side, 0, -90, 0
	Local pitch# = EntityPitch(entity, True), sidePitch# = EntityPitch(side, True)
	Local turn# = EntityYaw(entity, True) - EntityYaw(side, True)
	FreeEntity side
	Local up# = Sin(pitch) * Cos(sidePitch) * Cos(turn) - Cos(pitch) * Sin(sidePitch)
	Return ATan2(up, Cos(sidePitch) * Sin(turn))
End Function

Function phx_Begin.phx_Fit(entity)
	Local fit.phx_Fit = New phx_Fit
	fit\entity = entity
	fit\points = CreateBank(0)
	fit\frame = CreatePivot()
	PositionEntity fit\frame, EntityX(entity, True), EntityY(entity, True), EntityZ(entity, True)
	RotateEntity fit\frame, EntityPitch(entity, True), EntityYaw(entity, True), phx_Roll(entity)
	Return fit
End Function

Function phx_Finish%(fit.phx_Fit, body)
	If body <> 0
		phxPoseBody(body, fit\entity)
		phBodySetEntity(body, fit\entity)
	EndIf
	FreeEntity fit\frame
	FreeBank fit\points
	Delete fit
	Return body
End Function

; For a shape that is centred on its body's origin, and must be on the middle of what was measured.
Function phx_FinishCentred%(fit.phx_Fit, shape, mass#)
	Local offset# = Abs(fit\centre[0]) + Abs(fit\centre[1]) + Abs(fit\centre[2])
	If shape = 0 Or offset <= 0.001 * (fit\size[0] + fit\size[1] + fit\size[2]) Then Return phx_Finish(fit, shape)
	phBodySetPos(shape, fit\centre[0], fit\centre[1], fit\centre[2])
	phBodyCompoundBegin()
	phBodyCompoundAddBody(shape)
	phBodyDestroy(shape)
	Return phx_Finish(fit, phBodyCompoundEnd(mass))
End Function

Function phx_Measure.phx_Fit(entity)
	If entity = 0 Then Return Null
	Local fit.phx_Fit = phx_Begin(entity), axis, i, low#, high#, value#
	phx_AddMeshPoints(fit, entity)
	If fit\count = 0 Then phx_Finish(fit, 0) : Return Null
	For axis = 0 To 2
		low = PeekFloat(fit\points, 4 * axis) : high = low
		For i = 1 To fit\count - 1
			value = PeekFloat(fit\points, 12 * i + 4 * axis)
			If value < low Then low = value
			If value > high Then high = value
		Next
		fit\size[axis] = high - low
		fit\centre[axis] = (low + high) / 2
	Next
	Return fit
End Function

Function phx_CountSurfaces%(entity)
	If EntityClass(entity) = "Mesh" Then Return CountSurfaces(entity)
End Function

Function phx_AddPoint(fit.phx_Fit, entity, x#, y#, z#)
	Local at = 12 * fit\count
	If at = BankSize(fit\points) Then ResizeBank fit\points, 2 * at + 12
	TFormPoint x, y, z, entity, fit\frame
	PokeFloat fit\points, at, TFormedX()
	PokeFloat fit\points, at + 4, TFormedY()
	PokeFloat fit\points, at + 8, TFormedZ()
	fit\count = fit\count + 1
End Function

Function phx_AddVertices(fit.phx_Fit, entity, surface)
	Local v
	For v = 0 To CountVertices(surface) - 1
		phx_AddPoint(fit, entity, VertexX(surface, v), VertexY(surface, v), VertexZ(surface, v))
	Next
End Function

Function phx_AddMeshPoints(fit.phx_Fit, entity)
	Local i
	For i = 1 To phx_CountSurfaces(entity)
		phx_AddVertices(fit, entity, GetSurface(entity, i))
	Next
	For i = 1 To CountChildren(entity)
		phx_AddMeshPoints(fit, GetChild(entity, i))
	Next
End Function

; a, b and c number the points of the fit.
Function phx_AddFace(fit.phx_Fit, a, b, c)
	Local p#[8], axis
	For axis = 0 To 2
		p[axis] = PeekFloat(fit\points, 12 * a + 4 * axis)
		p[axis + 3] = PeekFloat(fit\points, 12 * b + 4 * axis)
		p[axis + 6] = PeekFloat(fit\points, 12 * c + 4 * axis)
	Next
	phLevelAddFace(p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8])
End Function

Function phx_AddMeshFaces(fit.phx_Fit, entity)
	Local i, t, surface
	For i = 1 To phx_CountSurfaces(entity)
		surface = GetSurface(entity, i)
		fit\count = 0
		phx_AddVertices(fit, entity, surface)
		For t = 0 To CountTriangles(surface) - 1
			phx_AddFace(fit, TriangleVertex(surface, t, 0), TriangleVertex(surface, t, 1), TriangleVertex(surface, t, 2))
		Next
	Next
	For i = 1 To CountChildren(entity)
		phx_AddMeshFaces(fit, GetChild(entity, i))
	Next
End Function

; The scale along one of the entity's axes, or 0 if a parent's scale has skewed that axis.
Function phx_Stretch#(fit.phx_Fit, x#, y#, z#)
	TFormVector x, y, z, fit\entity, fit\frame
	Local along# = TFormedX() * x + TFormedY() * y + TFormedZ() * z
	If Abs(TFormedX()) + Abs(TFormedY()) + Abs(TFormedZ()) < 1.0001 * along Then Return along
End Function

; Blitz repeats a terrain's first row and column along its far edges.
Function phx_Height#(terrain, x, z)
	Return TerrainHeight(terrain, x Mod TerrainSize(terrain), z Mod TerrainSize(terrain))
End Function

Function phx_HeightField%(terrain, cellWidth#, height#)
	Local size = TerrainSize(terrain) + 1, heights = CreateBank(4 * size * size), x, z
	For z = 0 To size - 1
		For x = 0 To size - 1
			PokeFloat heights, 4 * (z * size + x), height * phx_Height(terrain, x, z)
		Next
	Next
	Local body = phTerrainCreate(size, cellWidth, heights)
	FreeBank heights
	Return body
End Function

Function phx_TerrainLevel%(fit.phx_Fit)
	Local cells = TerrainSize(fit\entity), x, z, near, far
	phLevelBuildBegin()
	For z = 0 To cells
		For x = 0 To cells
			phx_AddPoint(fit, fit\entity, x, phx_Height(fit\entity, x, z), z)
			far = fit\count - 1 : near = far - cells - 1
			If x > 0 And z > 0
				If (x + z) And 1
					phx_AddFace(fit, near - 1, far - 1, near) : phx_AddFace(fit, near, far - 1, far)
				Else
					phx_AddFace(fit, near - 1, far - 1, far) : phx_AddFace(fit, near - 1, far, near)
				EndIf
			EndIf
		Next
	Next
	Return phLevelBuildEnd()
End Function

; Sets point to the x and y, in the camera's space, of what is drawn at that place and depth. Blitz has no getter
; for a camera's zoom, viewport or mode, so two projections stand in for them.
Function phx_Unproject(camera, x#, y#, depth#, point#[1])
	TFormPoint 0, 0, depth, camera, 0
	CameraProject camera, TFormedX(), TFormedY(), TFormedZ()
	Local middleX# = ProjectedX(), middleY# = ProjectedY()
	TFormPoint 1, 1, depth, camera, 0
	CameraProject camera, TFormedX(), TFormedY(), TFormedZ()
	point[0] = (x - middleX) / (ProjectedX() - middleX)
	point[1] = (y - middleY) / (ProjectedY() - middleY)
End Function
