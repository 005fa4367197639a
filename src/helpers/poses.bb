; ---- Poses -------------------------------------------------------------------------------------------------

;; Puts a body where an entity stands in the world.
Function phxPoseBody(body, entity)
	If Not (phx_NeedBody("phxPoseBody", body) And phx_NeedEntity("phxPoseBody", "entity", entity)) Then Return
	Local pitch# = EntityPitch(entity, True), yaw# = EntityYaw(entity, True), roll# = phx_Roll(entity)
	phBodySetPos(body, EntityX(entity, True), EntityY(entity, True), EntityZ(entity, True))
	phBodySetRot(body, pitch, yaw, roll)
End Function

;; Puts an entity where a body stands. Call it after each step, parents first, in a runtime whose entities
;; phBodySetEntity does not recognise.
Function phxPoseEntity(entity, body)
	If Not (phx_NeedBody("phxPoseEntity", body) And phx_NeedEntity("phxPoseEntity", "entity", entity)) Then Return
	PositionEntity entity, phBodyGetX(body), phBodyGetY(body), phBodyGetZ(body), True
	RotateEntity entity, phBodyGetPitch(body), phBodyGetYaw(body), phBodyGetRoll(body), True
End Function

; ---- Picking and meshes ------------------------------------------------------------------------------------

;; The body at a point of the camera's viewport, such as MouseX(), MouseY(), or 0. It looks as far as depth
;; ahead of the camera. phRayGetX and its kin describe the hit.
Function phxPickBody%(camera, x#, y#, depth# = 1000)
	If Not phx_NeedClass("phxPickBody", "camera", camera, "Camera") Then Return 0
	Local near#[1], far#[1]
	phx_Unproject(camera, x, y, 1, near)
	phx_Unproject(camera, x, y, 2, far)
	Local dx# = far[0] - near[0], dy# = far[1] - near[1]
	TFormPoint near[0] - dx, near[1] - dy, 0, camera, 0
	Local x0# = TFormedX(), y0# = TFormedY(), z0# = TFormedZ()
	TFormVector dx * depth, dy * depth, depth, camera, 0
	If phRayCast(x0, y0, z0, x0 + TFormedX(), y0 + TFormedY(), z0 + TFormedZ()) Then Return phRayGetBody()
End Function

;; A mesh in the shape of a capsule: along Y, and as high as height with its caps.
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
