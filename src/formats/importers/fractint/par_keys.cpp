#include "formats/importers/fractint/par_file.hpp"

namespace juliascope {

std::vector<KeyRule> parKeyRules(const ParEntry& entry, const Scene& scene) {
    const bool tracesBoundaries =
        entry.word("passes").starts_with('b') || entry.word("passes").starts_with('t');
    const bool isJuliaType = entry.type() != "formula" && !scene.isParameterPlane();
    using enum Loss;
    return {
        {None,
         "reset type params corners center-mag aspectdrift viewwindows maxiter colors map inside "
         "logmap logmode bailout periodicity outside decomp biomorph potential ranges invert "
         "symmetry "
         "initorbit bailoutest nobof"},
        {None, "float bfdigits mathtolerance perturbation fpu minstack debug debugflag iterincr"},
        // Those of other types and styles.
        {None,
         "formulafile formulaname function ismand rseed proximity lfile lname ifsfile ifs ifs3d "
         "miim orbitname 3dmode julibrot3d julibroteyes julibrotfromto orbitcorners screencoords "
         "orbitdrawmode orbitinterval olddemmcolors truemode"},
        // Those that act only with 3d=yes.
        {None,
         "stereo rotation perspective xyshift interocular converge crop bright xyadjust sphere "
         "scalexyz roughness waterline filltype lightsource smoothing latitude longitude radius "
         "transparent preview showbox coarse randomize ambient haze fullcolor usegrayscale "
         "monitorwidth targa_overlay background lightname ray brief filename"},
        // Those of the program.
        {None,
         "cyclerange cyclelimit video askvideo savename savetime savedir overwrite warn batch "
         "comment recordcolors maxlinelength maxhistory parmfile librarydirs tempdir workdir "
         "curdir orgfrmdir textcolors dither gif87a fastrestore virtual showdot showorbit "
         "orbitdelay orbitsave sound hertz volume atten attenuate polyphony wavetype attack decay "
         "sustain srelease scalemap autokey autokeyname exitmode exitnoask pixelzoom release"},
        // Those of screens and printers.
        {None,
         "adapter afi biospalette textsafe vesadetect tplus noninterlaced maxcolorres printer "
         "printfile comport linefeed title translate plotstyle halftone epsf colorps rleps"},
        {Style, "truecolor", {"n", "no", "0"}},
        {tracesBoundaries ? Picture : None,
         "fillcolor",
         {"normal"},
         "paints over all but the outlines that Fractint has traced"},
        {isJuliaType ? Picture : None,
         "finattract",
         {"n", "no", "0"},
         "colours the interior by its attractor"},
        {scene.style.entries.potential.top == 0 ? Picture : None,
         "distest",
         {"0"},
         "draws the boundary by an estimate of its distance"},
        {Picture,
         "passes",
         {"1", "2", "3", "g", "g1", "g2", "g3", "g4", "g5", "g6", "b", "t", "d", "s", "p"},
         "plots orbits in place of the set"},
        {Picture, "3d", {"n", "no"}, "makes a landscape of it"},
    };
}

}  // namespace juliascope
