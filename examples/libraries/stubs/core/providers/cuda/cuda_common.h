// FlashAttention includes this and uses none of it. The real one needs cuDNN.
