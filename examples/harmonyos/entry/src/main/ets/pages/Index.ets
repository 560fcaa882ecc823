import { Startup } from '../Startup';

@Entry
@Component
struct Index {
  build() {
    Column() {
      Button('Accept the privacy policy').onClick(() => new Startup().acceptPrivacyPolicy())
    }
    .width('100%')
  }
}
