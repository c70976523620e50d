// Stands for the pch.h or stdafx.h of a Visual Studio project, and for headers that only Windows has.
#include <stdio.h>
