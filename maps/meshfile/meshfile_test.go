package meshfile_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/maps"
	"firelane/maps/meshfile"
	"firelane/scene"
)

var asDrawn = meshfile.Fit{Scale: 1, Up: meshfile.Z}

// The sample in every format is an upright rectangle, 20 long and 30 high.
var (
	rectangle = [][3]float32{{0, 0, 0}, {20, 0, 0}, {20, 0, 30}, {0, 0, 30}}
	halves    = []uint16{0, 1, 2, 0, 2, 3}
)

const objRectangle = "v 0 0 0\nv 20 0 0\nv 20 0 30\nv 0 0 30\n"

func textSTL(corners ...uint16) string {
	text := "solid\n"
	for i := 0; i < len(corners); i += 3 {
		text += "facet normal 0 0 0\nouter loop\n"
		for _, c := range corners[i : i+3] {
			text += fmt.Sprintln("vertex", rectangle[c][0], rectangle[c][1], rectangle[c][2])
		}
		text += "endloop\nendfacet\n"
	}
	return text + "endsolid\n"
}

func pack(values ...any) string {
	var b bytes.Buffer
	for _, v := range values {
		if err := binary.Write(&b, binary.LittleEndian, v); err != nil {
			panic(err)
		}
	}
	return b.String()
}

func binarySTL(count uint32, v [][3]float32) string {
	var normal [3]float32
	return fmt.Sprintf("%-80s", "solid but binary") + pack(count, normal, v[0], v[1], v[2], uint16(0), normal, v[0], v[2], v[3], uint16(0))
}

func glb(t *testing.T, mode gltf.PrimitiveMode, indices []uint16) string {
	doc := gltf.NewDocument()
	doc.Meshes = []*gltf.Mesh{{Primitives: []*gltf.Primitive{{
		Mode:       mode,
		Attributes: gltf.PrimitiveAttributes{gltf.POSITION: modeler.WritePosition(doc, rectangle)},
		Indices:    new(modeler.WriteIndices(doc, indices)),
	}}}}
	doc.Nodes, doc.Scenes[0].Nodes = []*gltf.Node{{Mesh: new(0)}}, []int{0}
	var b bytes.Buffer
	require.NoError(t, gltf.NewEncoder(&b).Encode(doc))
	return b.String()
}

var embedded = "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString([]byte(pack(rectangle)))

// gltfFan is the rectangle with its buffer at a URI, after the given replacements.
func gltfFan(uri string, oldNew ...string) string {
	return strings.NewReplacer(oldNew...).Replace(`{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
		"meshes":[{"primitives":[{"mode":6,"attributes":{"POSITION":0}}]}],
		"accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":4}],
		"bufferViews":[{"buffer":0,"byteLength":48}],"buffers":[{"byteLength":48,"uri":"` + uri + `"}]}`)
}

// load reads a file that has a whole and a short buffer beside it, and another outside its folder.
func load(t *testing.T, name, contents string) (*meshfile.Model, error) {
	dir := filepath.Join(t.TempDir(), "model")
	require.NoError(t, os.Mkdir(dir, 0o700))
	buffer := pack(rectangle)
	for name, contents := range map[string]string{name: contents, "a b.bin": buffer, "short.bin": buffer[:20], "../outside.bin": buffer} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(contents), 0o600))
	}
	return meshfile.Load(filepath.Join(dir, name))
}

func model(t *testing.T, name, contents string) *meshfile.Model {
	m, err := load(t, name, contents)
	require.NoError(t, err)
	return m
}

func fitted(t *testing.T, m *meshfile.Model, fit meshfile.Fit) maps.Mesh {
	piece, err := m.Piece(fit)
	require.NoError(t, err)
	require.Len(t, piece.Meshes, 1)
	return piece.Meshes[0]
}

func area(m maps.Mesh) (sum float64) {
	for _, c := range m.Triangles {
		t := scene.Triangle{Corners: [3]mgl64.Vec3{m.Vertices[c[0]], m.Vertices[c[1]], m.Vertices[c[2]]}}
		sum += t.Normal().Len() / 2
	}
	return sum
}

func fromNotepad(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }

func TestEveryFormatGivesTheSameWeldedMesh(t *testing.T) {
	for name, contents := range map[string]string{
		"text.stl":      textSTL(halves...),
		"SHOUTED.STL":   strings.ToUpper(textSTL(halves...)),
		"notepad.stl":   fromNotepad(textSTL(halves...)),
		"two parts.stl": textSTL(halves[:3]...) + textSTL(halves[3:]...),
		"binary.stl":    binarySTL(2, rectangle),
		"padded.stl":    binarySTL(2, rectangle) + "\n",
		"quad.obj":      objRectangle + "v 99 99 99 1 0 0 # unused\nf 1/1/1 2//1 3/1 4\n",
		"negative.obj":  fromNotepad(objRectangle + "f -4 -3 \\\n -2\t-1\n"),
		"list.glb":      glb(t, gltf.PrimitiveTriangles, halves),
		"strip.glb":     glb(t, gltf.PrimitiveTriangleStrip, []uint16{0, 1, 3, 2}),
		"embedded.gltf": fromNotepad(gltfFan(embedded)),
		"beside.gltf":   gltfFan("a%20b.bin"),
		"no scene.gltf": gltfFan(embedded, `"scenes":[{"nodes":[0]}],`, ""),
	} {
		t.Run(name, func(t *testing.T) {
			m := fitted(t, model(t, name, contents), asDrawn)
			assert.ElementsMatch(t, []mgl64.Vec3{{-10, 0, 0}, {10, 0, 0}, {10, 0, 30}, {-10, 0, 30}}, m.Vertices)
			assert.InDelta(t, 600, area(m), 1e-9)
		})
	}
}

func TestNodesCarryTheirChildren(t *testing.T) {
	m := model(t, "nodes.gltf", gltfFan(embedded, `{"mesh":0}`, `
		{"children":[1,2,3],"rotation":[0,0,0.70710678,0.70710678],"scale":[2,1,1]},
		{"mesh":0,"translation":[5,0,0]},
		{"mesh":0,"matrix":[1,0,0,0, 0,1,0,0, 0,0,1,0, 0,7,10,1]},
		{"mesh":0,"scale":[0,0,0]}`))
	assert.Equal(t, 4, m.Triangles())
	size := m.Size(asDrawn)
	assert.InDeltaSlice(t, []float64{7, 50, 40}, size[:], 1e-6)
}

func TestAConcaveFaceKeepsItsOpening(t *testing.T) {
	for name, outline := range map[string][][2]int{
		"door":   {{0, 0}, {10, 0}, {10, 10}, {20, 10}, {20, 0}, {30, 0}, {30, 30}, {15, 30}, {0, 30}},
		"window": {{0, 0}, {30, 0}, {30, 30}, {0, 30}, {0, 0}, {10, 10}, {10, 20}, {20, 20}, {20, 10}, {10, 10}},
	} {
		for first := range outline {
			vertices, face := "", "f"
			for i, p := range outline {
				vertices += fmt.Sprintln("v", p[0], 0, p[1])
				face += fmt.Sprint(" ", (first+i)%len(outline)+1)
			}
			assert.InDelta(t, 800, area(fitted(t, model(t, "wall.obj", vertices+face), asDrawn)), 1e-9, "%s from corner %d", name, first)
		}
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	nan := [][3]float32{{float32(math.NaN())}, {}, {}, {}}
	for _, c := range []struct{ name, contents, cause string }{
		{"a.fbx", "x", "must end in one of .stl, .obj, .gltf, .glb"},
		{"a.stl", "", "the file is empty"},
		{"a.glb", " \n", "the file is empty"},
		{"a.stl", "<html>", "this is not STL"},
		{"a.stl", textSTL(), "no triangles"},
		{"a.stl", textSTL(0, 0, 1), "no triangles"},
		{"a.stl", strings.TrimSuffix(textSTL(halves...), "endsolid\n"), "cut short"},
		{"a.stl", binarySTL(3, rectangle), "holds 2 of its 3 triangles"},
		{"a.stl", binarySTL(maps.MaxTriangles+1, rectangle), "limit of 2000000 triangles"},
		{"a.stl", binarySTL(2, nan), "not a finite number"},
		{"a.obj", objRectangle, "no triangles"},
		{"a.obj", objRectangle + "f 1 2", "line 5: a face needs three corners"},
		{"a.obj", objRectangle + "f 1 2 5", `line 5: a face uses vertex "5"`},
		{"a.obj", objRectangle + "f 1 2 -5", `line 5: a face uses vertex "-5"`},
		{"a.obj", objRectangle + "f" + strings.Repeat(" 1", 2001), "limit of 2000 corners"},
		{"a.obj", objRectangle + "f 1 2 3", "cut short: it stops within a line"},
		{"a.obj", "v 1 1e999 0", "not a finite number"},
		{"a.obj", "v 1,5 0 0", `"1,5" is not a number`},
		{"a.gltf", gltfFan("lost.bin"), `needs "lost.bin"`},
		{"a.gltf", gltfFan("short.bin"), "cut short"},
		{"a.gltf", gltfFan("../outside.bin"), "outside its folder"},
		{"a.gltf", gltfFan("file:a.bin"), "not a file in its folder"},
		{"a.gltf", gltfFan(embedded, `"asset"`, `"extensionsRequired":["KHR_draco_mesh_compression"],"asset"`), "Draco"},
		{"a.gltf", gltfFan("", `"asset"`, `"extensionsRequired":["EXT_meshopt_compression"],"asset"`), "EXT_meshopt_compression"},
		{"a.gltf", gltfFan(embedded, `"count":4`, `"count":2000000000`), "limit of 2000000 triangles"},
		{"a.gltf", gltfFan(embedded, `"count":4`, `"count":5`), "cut short"},
		{"a.gltf", gltfFan(embedded, `"mesh":0`, `"children":[0]`), "node 0 is in its scene twice"},
		{"a.gltf", gltfFan(embedded, `"mesh":0`, `"mesh":-1`), "no mesh -1"},
		{"a.gltf", gltfFan(embedded, `"buffers":[`, `"buffers":[null,`), "damaged"},
		{"a.glb", glb(t, gltf.PrimitiveTriangles, []uint16{0, 1, 9}), "vertex 9 of 4"},
		{"a.glb", glb(t, gltf.PrimitiveLines, halves), "no triangles"},
	} {
		_, err := load(t, c.name, c.contents)
		assert.ErrorContains(t, err, c.cause)
		assert.ErrorContains(t, err, c.name)
	}
}

func TestAFileCutAnywhereIsRefused(t *testing.T) {
	dir := t.TempDir()
	for name, contents := range map[string]string{
		"text.stl":   strings.TrimSpace(textSTL(halves...)),
		"binary.stl": binarySTL(2, rectangle),
		"a.gltf":     gltfFan(embedded),
		"a.glb":      glb(t, gltf.PrimitiveTriangles, halves),
	} {
		for length := range len(contents) {
			path := filepath.Join(dir, name)
			require.NoError(t, os.WriteFile(path, []byte(contents[:length]), 0o600))
			_, err := meshfile.Load(path)
			require.Error(t, err, "%s cut to %d bytes", name, length)
		}
	}
}

func TestAnOBJCutBetweenLinesIsDoubted(t *testing.T) {
	for faces, doubted := range map[string]bool{"f 1 2 3\n": true, "f 1 2 3\nl 3 4\n": false, "f 1 2 3 4": false} {
		assert.Equal(t, doubted, model(t, "a.obj", objRectangle+faces).Unfinished(), faces)
	}
}

func TestLinesMayEndInAnyWay(t *testing.T) {
	for name, contents := range map[string]string{"a.obj": objRectangle + "f 1 2 3 4\n", "a.stl": textSTL(halves...)} {
		for _, end := range []string{"\r", "\r\n"} {
			assert.Equal(t, model(t, name, contents), model(t, name, strings.ReplaceAll(contents, "\n", end)), "%s with %q", name, end)
		}
	}
}

func TestGuess(t *testing.T) {
	for side, scale := range map[float64]float64{0.1: meshfile.Metres, 2: meshfile.LifeSize, 150: meshfile.Millimetres, 5000: 0.02} {
		m := model(t, "a.obj", fmt.Sprintf("v 0 0 0\nv %v 0 0\nv 0 %[1]v 0\nf 1 2 3", side))
		assert.Equal(t, meshfile.Fit{Scale: scale, Up: meshfile.Y}, m.Guess())
	}
	assert.Equal(t, asDrawn, model(t, "a.stl", textSTL(halves...)).Guess())
}

func TestAFitTurnsScalesAndRounds(t *testing.T) {
	m := model(t, "old_shed.obj", "v 1 1 1\nv 3 1 1\nv 1 5 7\nf 1 2 3")
	assert.Equal(t, "old shed", m.Name)
	for fit, want := range map[meshfile.Fit][]mgl64.Vec3{
		{Scale: 1. / 3, Up: meshfile.Z}:              {{-0.33, -0.67, 0}, {0.33, -0.67, 0}, {-0.33, 0.67, 2}},
		{Scale: 1, Up: meshfile.Y}:                   {{-1, 3, 0}, {1, 3, 0}, {-1, -3, 4}},
		{Scale: 1, Up: meshfile.X}:                   {{3, -2, 0}, {3, -2, 2}, {-3, 2, 0}},
		{Scale: 1, Up: meshfile.Z, UpsideDown: true}: {{-1, 2, 6}, {1, 2, 6}, {-1, -2, 0}},
	} {
		assert.Equal(t, want, fitted(t, m, fit).Vertices, "%+v", fit)
	}
	for scale, cause := range map[float64]string{0: "above zero", 1e-6: "too small", 2000: "limit of 10 m"} {
		_, err := m.Piece(meshfile.Fit{Scale: scale})
		assert.ErrorContains(t, err, cause)
	}
}
