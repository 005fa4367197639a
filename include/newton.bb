; newton.bb: the functions that programs for the original nwphx.dll expect of the file of this name.
;
; Put it beside the program, in place of any older copy. It works with either nwphx.decls, and beside nwphx.bb,
; which new programs should prefer. A function that fails returns 0, and phGetError gives its name and the cause.
; Names that start with phx_newton_ are private.

; ---- The world ---------------------------------------------------------------------------------------------

; An empty string is a key too, so the absence of one needs a text of its own.
Const phx_newton_noKey$ = "newton.bb: no key was passed"

;; Hides the DLL's command, to make the key optional. Any key gives an old game's world.
Function phWorldCreate(plane, key$ = phx_newton_noKey)
	If key = phx_newton_noKey Then phWorldCreateWithoutKey(plane) Else phWorldCreateWithKey(plane, key)
End Function

;; A body and the entity that shows it. Programs may make their own with New, and leave either field 0.
Type phx
	Field body, mesh
End Type

;; Takes a step, and then puts the mesh of each phx at its body's pose in the world.
Function WorldStep(seconds#)
	Local pair.phx
	phWorldStep(seconds)
	For pair = Each phx
		If pair\body <> 0 And pair\mesh <> 0 Then phx_newton_Follow(pair\mesh, pair\body)
	Next
End Function

; ---- Bodies with meshes of their own -----------------------------------------------------------------------
; Each takes the arguments of the DLL's command, and scales the mesh's vertices to fit, not the entity. Where the
; command is refused, the phx has its mesh and a body of 0.

Function phxCreateBox.phx(w#, h#, d#, mass#)
	Local mesh = CreateCube()
	ScaleMesh mesh, Abs(w) / 2, Abs(h) / 2, Abs(d) / 2
	Return phx_newton_Pair("phxCreateBox", phBodyCreateBox(w, h, d, mass), mesh)
End Function

Function phxCreateSphere.phx(rx#, ry#, rz#, mass#)
	Local mesh = CreateSphere(12)
	ScaleMesh mesh, Abs(rx), Abs(ry), Abs(rz)
	Return phx_newton_Pair("phxCreateSphere", phBodyCreateSphere(rx, ry, rz, mass), mesh)
End Function

Function phxCreateCyl.phx(r#, h#, mass#)
	Local mesh = CreateCylinder(24)
	ScaleMesh mesh, Abs(r), Abs(h) / 2, Abs(r)
	Return phx_newton_Pair("phxCreateCyl", phBodyCreateCyl(r, h, mass), phx_newton_AlongRoundAxis(mesh))
End Function

;; In an old game's world h is the straight part, and in any other it includes the caps.
Function phxCreateCapsule.phx(r#, h#, mass#)
	Local body = phBodyCreateCapsule(r, h, mass), straight# = Abs(h)
	; The volume, pi r^2 (straight + 4/3 r), tells what the world and the option capsule_height made of h.
	If body <> 0 And r <> 0 Then straight = phBodyGetVolume(body) / (Pi * r * r) - 4 * Abs(r) / 3
	Return phx_newton_Pair("phxCreateCapsule", body, phx_newton_AlongRoundAxis(phx_newton_CapsuleMesh(Abs(r), straight)))
End Function

;; A body that touches nothing, and a pivot.
Function phxCreateNull.phx(mass#)
	Return phx_newton_Pair("phxCreateNull", phBodyCreateNull(mass), CreatePivot())
End Function

; ---- Bodies from the program's meshes ----------------------------------------------------------------------
; These read all the surfaces of a mesh in its own coordinates. ScaleMesh and PositionMesh count; ScaleEntity,
; the entity's pose and its children do not.

;; A body in the shape of the convex hull of the vertices.
Function BodyCreateHull%(mesh, mass#)
	Local points = phx_newton_Points("BodyCreateHull", mesh, False)
	If points = 0 Then Return 0
	Local body = phBodyCreateHull(points, BankSize(points) / 12, mass)
	FreeBank points
	Return phx_newton_Made("BodyCreateHull", body)
End Function

;; A body from the triangles, by phBodyCreateMesh.
Function BodyCreateMesh%(mesh, mass#)
	Local points = phx_newton_Points("BodyCreateMesh", mesh, True)
	If points = 0 Then Return 0
	Local body = phBodyCreateMesh(points, BankSize(points) / 12, mass)
	FreeBank points
	Return phx_newton_Made("BodyCreateMesh", body)
End Function

;; Adds the hull of the vertices to the compound that phBodyCompoundBegin started.
Function CompoundAddHull(mesh)
	Local points = phx_newton_Points("CompoundAddHull", mesh, False)
	If points = 0 Then Return
	phBodyCompoundAddHull(points, BankSize(points) / 12)
	FreeBank points
End Function

;; Adds the triangles to the level that phLevelBuildBegin started.
Function LevelAddMesh(mesh)
	Local points = phx_newton_Points("LevelAddMesh", mesh, True), corner
	If points = 0 Then Return
	For corner = 0 To BankSize(points) / 12 - 1 Step 3
		phx_newton_AddFace(points, corner, corner + 1, corner + 2)
	Next
	FreeBank points
End Function

; ---- Terrains ----------------------------------------------------------------------------------------------

;; Adds a terrain to the level that phLevelBuildBegin started, as it is placed and scaled in the world. Its
;; triangles face up.
Function LevelAddTerrain(terrain)
	If Not phx_newton_NeedClass("LevelAddTerrain", "terrain", terrain, "Terrain") Then Return
	Local side = TerrainSize(terrain) + 1, points = CreateBank(12 * side * side), x, z, near, far
	For z = 0 To side - 1
		For x = 0 To side - 1
			far = z * side + x : near = far - side
			TFormPoint x, phx_newton_Height(terrain, x, z), z, terrain, 0
			phx_newton_PokePoint(points, far, TFormedX(), TFormedY(), TFormedZ())
			If x > 0 And z > 0
				; Blitz alternates the diagonal of its cells.
				If (x + z) And 1
					phx_newton_AddFace(points, near - 1, far - 1, near) : phx_newton_AddFace(points, near, far - 1, far)
				Else
					phx_newton_AddFace(points, near - 1, far - 1, far) : phx_newton_AddFace(points, near - 1, far, near)
				EndIf
			EndIf
		Next
	Next
	FreeBank points
End Function

;; A static body at the origin, for a terrain that has had ScaleEntity terrain, cellSize, maxHeight, cellSize.
Function TerrainCreate%(terrain, cellSize#, maxHeight#)
	If Not phx_newton_NeedClass("TerrainCreate", "terrain", terrain, "Terrain") Then Return 0
	Local side = TerrainSize(terrain) + 1, heights = CreateBank(4 * side * side), x, z
	Local strideX = 1, strideZ = side
	If phGetOption("terrain_order") = "xz" Then strideX = side : strideZ = 1
	For z = 0 To side - 1
		For x = 0 To side - 1
			PokeFloat heights, 4 * (x * strideX + z * strideZ), maxHeight * phx_newton_Height(terrain, x, z)
		Next
	Next
	Local body = phTerrainCreate(side, cellSize, heights)
	FreeBank heights
	Return phx_newton_Made("TerrainCreate", body)
End Function

; ---- Private -----------------------------------------------------------------------------------------------

; The mesh of a destroyed body is left alone, since the program may have freed it too.
Function phx_newton_Follow(mesh, body)
	If phBodyExists(body)
		PositionEntity mesh, phBodyGetX(body), phBodyGetY(body), phBodyGetZ(body), True
		RotateEntity mesh, phBodyGetPitch(body), phBodyGetYaw(body), phBodyGetRoll(body), True
	Else
		phReportError("WorldStep", "body " + body + " of a phx does not exist")
	EndIf
End Function

; Passes on what a command returned. After a refusal, it puts the caller's name before the command's error.
Function phx_newton_Made%(caller$, body)
	If body = 0 Then phReportError(caller, phGetError())
	Return body
End Function

Function phx_newton_Pair.phx(caller$, body, mesh)
	Local pair.phx = New phx
	pair\body = phx_newton_Made(caller, body)
	pair\mesh = mesh
	Return pair
End Function

Function phx_newton_NeedClass%(caller$, argument$, entity, class$)
	If entity = 0
		phReportError(caller, argument + " is 0: it may have failed to load")
	ElseIf EntityClass(entity) <> class
		phReportError(caller, argument + " is a " + EntityClass(entity) + ", not a " + class)
	Else
		Return True
	EndIf
End Function

Function phx_newton_AlongRoundAxis%(mesh)
	If phGetOption("round_axis") = "x" Then RotateMesh mesh, 0, 0, -90
	Return mesh
End Function

; A sphere of an odd number of segments has a belt around its equator, which stretches into the straight part.
Function phx_newton_CapsuleMesh%(radius#, straight#)
	Local mesh = CreateSphere(13), surface = GetSurface(mesh, 1), v, y#
	For v = 0 To CountVertices(surface) - 1
		y = radius * VertexY(surface, v) + Sgn(VertexY(surface, v)) * straight / 2
		VertexCoords surface, v, radius * VertexX(surface, v), y, radius * VertexZ(surface, v)
	Next
	Return mesh
End Function

; A new bank of x, y, z for each vertex, or for each corner of each triangle. It is 0 where there is none.
Function phx_newton_Points%(caller$, mesh, byTriangle)
	If Not phx_newton_NeedClass(caller, "mesh", mesh, "Mesh") Then Return 0
	Local points = CreateBank(0), total, index, surface, count, i, v
	For index = 1 To CountSurfaces(mesh)
		surface = GetSurface(mesh, index)
		If byTriangle Then count = 3 * CountTriangles(surface) Else count = CountVertices(surface)
		ResizeBank points, 12 * (total + count)
		For i = 0 To count - 1
			If byTriangle Then v = TriangleVertex(surface, i / 3, i Mod 3) Else v = i
			phx_newton_PokePoint(points, total + i, VertexX(surface, v), VertexY(surface, v), VertexZ(surface, v))
		Next
		total = total + count
	Next
	If total > 0 Then Return points
	FreeBank points
	phReportError(caller, "mesh has no triangles of its own: use LoadMesh, not LoadAnimMesh")
End Function

Function phx_newton_PokePoint(points, index, x#, y#, z#)
	PokeFloat points, 12 * index, x
	PokeFloat points, 12 * index + 4, y
	PokeFloat points, 12 * index + 8, z
End Function

; a, b and c number the points of the bank.
Function phx_newton_AddFace(points, a, b, c)
	Local p#[8], axis
	For axis = 0 To 2
		p[axis] = PeekFloat(points, 12 * a + 4 * axis)
		p[axis + 3] = PeekFloat(points, 12 * b + 4 * axis)
		p[axis + 6] = PeekFloat(points, 12 * c + 4 * axis)
	Next
	phLevelAddFace(p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8])
End Function

; Blitz repeats a terrain's first row and column along its far edges.
Function phx_newton_Height#(terrain, x, z)
	Return TerrainHeight(terrain, x Mod TerrainSize(terrain), z Mod TerrainSize(terrain))
End Function
