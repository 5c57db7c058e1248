/** In the order of their buttons and number keys. */
export const CAMERA_MODES = ['director', 'selected', 'leader', 'field', 'overview', 'pit'] as const;
export type CameraMode = (typeof CAMERA_MODES)[number];
