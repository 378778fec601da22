import { expect, it } from 'vitest';
import { refuseMotionListeners } from '../../../src-renderer/app/motion-events';

it('lets a container be listened to for anything but animations and transitions', () => {
  const container: any = new EventTarget();
  refuseMotionListeners(container);
  const heard: string[] = [];
  for (const type of ['animationend', 'click', 'transitionrun', 'keydown']) {
    container.addEventListener(type, () => heard.push(type), { once: true });
    container.dispatchEvent(new Event(type));
    container.dispatchEvent(new Event(type));
  }
  expect(heard).toEqual(['click', 'keydown']);
});
