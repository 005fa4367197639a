; Terrain: a Blitz terrain becomes a body in one call.

Include "../../include/nwphx.bb"
Include "shared/scenery.bb"

OpenScene("Terrain", "Space: more boulders")
LookAt(0, 3, 0, 36, 30, 25)

Const cells = 64

; Hills around a hollow. The texture is shaded by height and slope.
land = CreateTerrain(cells)
grass = CreateTexture(cells, cells)
For z = 0 To cells - 1
	For x = 0 To cells - 1
		h# = Height(x, z)
		ModifyTerrain land, x, z, h
		light# = Mix(0.5, 1.1, 0.6 + 7 * (Height(x - 1, z) - h) + 5 * (Height(x, z - 1) - h))
		WritePixel x, cells - 1 - z, Int(light * Mix(95, 215, h)) Shl 16 + Int(light * Mix(170, 205, h)) Shl 8 + Int(light * Mix(80, 150, h)), TextureBuffer(grass)
	Next
Next
ScaleTexture grass, cells, cells
EntityTexture land, grass
EntityFX land, 1
TerrainDetail land, 4000
ScaleEntity land, 1, 14, 1
PositionEntity land, -cells / 2, 0, -cells / 2

phWorldCreate(0)
phxTerrainBody(land)
DropBoulders()

While Not KeyHit(keyEscape)
	If KeyHit(keySpace) Then DropBoulders()
	phWorldStep(1.0 / 60)
	ShowFrame()
Wend
End

Function Height#(x#, z#)
	Local rim# = (1 - Cos(Mix(0, 180, Sqr((x - cells / 2) ^ 2 + (z - cells / 2) ^ 2) / 30))) / 2
	Return 0.08 + 0.6 * rim + (0.04 + 0.1 * rim) * Sin(22.5 * x) * Cos(16.875 * z)
End Function

Function DropBoulders()
	Local angle, x#, z#
	For angle = 0 To 345 Step 15
		x = 15 * Cos(angle) : z = 15 * Sin(angle)
		phxSphereBody(Prop(Sized(CreateSphere(10), 1.6, Rnd(1.2, 1.6), 1.6), x, Rnd(9, 12), z, angle), 50)
	Next
End Function
