// Puts a thumbnail into one layer of the gallery's texture array, and enlarges it if it is a draft.
// A copy command would not do, as a shared texture may keep its channels in another order.
kernel void fill_layer(read_only image2d_t thumbnail, int layer, int width, int height,
                       write_only image2d_array_t layers) {
    const sampler_t exact = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;
    const int2 pixel = (int2)((int)get_global_id(0), (int)get_global_id(1));
    if (pixel.x < width && pixel.y < height) {
        const int2 source = pixel * get_image_dim(thumbnail) / (int2)(width, height);
        write_imagef(layers, (int4)(pixel, layer, 0), read_imagef(thumbnail, exact, source));
    }
}
