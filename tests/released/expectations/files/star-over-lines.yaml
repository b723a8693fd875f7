stdout: o*two*
