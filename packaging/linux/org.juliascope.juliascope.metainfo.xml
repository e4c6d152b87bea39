<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.juliascope.juliascope</id>
  <name>juliascope</name>
  <summary>Explore Julia sets in real time</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The juliascope project</developer_name>
  <description>
    <p>
      Drag to change a Julia set, and zoom into it or into the Mandelbrot set almost without end.
      Find shapes that nobody has seen, colour them in layers, and leave with a print or a film.
    </p>
    <p>
      OpenCL draws each frame straight into a texture that OpenGL shows, and a panel compares that
      with reading the pixels back through the CPU.
    </p>
  </description>
  <launchable type="desktop-id">juliascope.desktop</launchable>
  <provides>
    <binary>juliascope</binary>
    <mediatype>application/x-juliascope-scene</mediatype>
    <mediatype>application/x-kalles-fraktaler</mediatype>
    <mediatype>application/x-xaos-position</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
